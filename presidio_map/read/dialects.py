from presidio_map._util.sql import DIALECTS

__all__ = ["DIALECTS"]
