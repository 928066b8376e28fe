"""One person's flood is stored like anything else, but stops being answered."""

from collections import defaultdict

LIMIT = 60  # messages in a minute, which is as fast as Telegram lets a bot answer


class Floods:
    """By the messages' own times, so that what piled up while the bot was down is no flood."""

    def __init__(self) -> None:
        self._counts: defaultdict[tuple[int, int], int] = defaultdict(int)
        self._minute = 0

    def excess(self, person: int, at: float, now: float) -> int:
        """Counts one more, and says how far past the limit that is."""
        if (minute := int(now // 60)) != self._minute:
            self._counts.clear()
            self._minute = minute
        key = person, int(at // 60)
        self._counts[key] += 1
        return max(self._counts[key] - LIMIT, 0)
