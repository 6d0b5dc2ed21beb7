from presidio_map.scoring.spans.model import Array

__all__ = ["Array"]
