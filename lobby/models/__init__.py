from ..features import modules

modules("models")
