"""What every network predicts: six emotion logits, then valence, arousal and dominance in SDs from neutral."""

EMOTIONS = ("anger", "disgust", "fear", "joy", "sadness", "surprise")
DIMENSIONS = ("valence", "arousal", "dominance")
OUTPUTS = EMOTIONS + DIMENSIONS

LOGITS = slice(0, len(EMOTIONS))
VAD = slice(len(EMOTIONS), len(OUTPUTS))
VALENCE = OUTPUTS.index("valence")
