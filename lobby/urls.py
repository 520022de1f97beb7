from .features import modules

app_name = "lobby"
urlpatterns = [route for urls in modules("urls") for route in urls.urlpatterns]
