from ..inference import Analyzer
from ..inference.remote import RemoteAnalyzer
from .errors import UserError
from .settings import Settings


def load_analyzer(settings: Settings) -> Analyzer:
    try:
        if not settings.scoring_url:
            return Analyzer(settings.model, device=settings.device, threads=settings.threads, lean=True)
        if not settings.scoring_secret:
            raise UserError("scoring_url needs the scoring_secret that `moodcast serve` was given.")
        service = settings.scoring_url, settings.scoring_secret.get_secret_value()
        return RemoteAnalyzer(*service, settings.model, device=settings.device, threads=settings.threads)
    except (FileNotFoundError, ValueError) as error:
        raise UserError(f"The model cannot be loaded: {error}") from None
