"""The host bot's own models. Moodcast's are moodcast.models, so the two do not clash."""

from dataclasses import dataclass, field


@dataclass
class ShoppingList:
    items: list[str] = field(default_factory=list)
