"""The switch's two posts."""

from cryptography.hazmat.primitives.asymmetric import ec
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.visitors import enrolled_person, person_of
from games.web.clients import client_address
from games.web.limits import Throttle, spend

from .models import Subscription
from .services import is_known

SESSION_KEY = "push"
MOST_BROWSERS = 8
LONGEST_ENDPOINT = 1500
AUTH_BYTES, POINT_BYTES = 16, 65

_subscriptions = Throttle("subscriptions", 600, seconds=3600)


@require_POST
def subscribe(request: HttpRequest) -> HttpResponse:
    endpoint, keys = request.POST.get("endpoint", ""), _keys_in(request)
    if len(endpoint) > LONGEST_ENDPOINT or not is_known(endpoint) or not keys:
        message = _("This browser cannot be called once the page is closed.")
        return JsonResponse({"message": message}, status=400)
    spend(_subscriptions, client_address(request))
    before, person = person_of(request), enrolled_person(request)
    fields = {"person": person, "language": request.LANGUAGE_CODE, "made_at": timezone.now()}
    of_this_browser(request).exclude(endpoint=endpoint).delete()
    subscription, _made = Subscription.objects.update_or_create(fields | keys, endpoint=endpoint)
    request.session[SESSION_KEY] = subscription.pk
    theirs = Subscription.objects.filter(person=person)
    theirs.filter(pk__in=theirs.order_by("-made_at").values("pk")[MOST_BROWSERS:]).delete()
    return HttpResponse(status=204, headers={} if before else {"X-New-Person": "1"})


@require_POST
def unsubscribe(request: HttpRequest) -> HttpResponse:
    of_this_browser(request).delete()
    return HttpResponse(status=204)


def of_this_browser(request: HttpRequest) -> QuerySet[Subscription]:
    if key := request.session.get(SESSION_KEY):
        return Subscription.objects.filter(pk=key)
    return Subscription.objects.none()


def _keys_in(request: HttpRequest) -> dict[str, str] | None:
    try:
        point, auth = (urlsafe_base64_decode(request.POST[name]) for name in ("p256dh", "auth"))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except (KeyError, ValueError):
        return None
    keys = {"p256dh": urlsafe_base64_encode(point), "auth": urlsafe_base64_encode(auth)}
    return keys if len(auth) == AUTH_BYTES and len(point) == POINT_BYTES else None
