from dataclasses import dataclass

from .crisis import Crisis

PRESENT = 0.5


@dataclass(frozen=True, slots=True)
class Reading:
    emotions: dict[str, float]  # anger, disgust, fear, joy, sadness, surprise -> 0..1; present from 0.5 up
    valence: float  # 1..5, and 3 is neutral
    arousal: float
    dominance: float
    level: int  # valence, rounded: 1 very low .. 5 very good
    language: str  # "en", "zh", "mixed" or "other"
    crisis: bool
    measured: bool  # false for empty text, and for a language that the models were not measured on
    crisis_confident: bool = False  # sure enough to tell a caregiver, and not only to offer help

    @property
    def felt(self) -> list[str]:
        """The emotions that are present, strongest first."""
        return sorted(
            (name for name in self.emotions if self.emotions[name] >= PRESENT), key=lambda name: -self.emotions[name]
        )

    @property
    def grade(self) -> Crisis:
        return Crisis(self.crisis + self.crisis_confident)
