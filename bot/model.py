from ..inference import Analyzer
from .errors import UserError
from .settings import Settings


def load_analyzer(settings: Settings) -> Analyzer:
    try:
        return Analyzer(settings.model, device=settings.device, threads=settings.threads)
    except (FileNotFoundError, ValueError) as error:
        raise UserError(f"The model cannot be loaded: {error}") from None
