"""What the networks predict: six emotion logits, valence, arousal and dominance in SDs from neutral, a crisis logit."""

EMOTIONS = ("anger", "disgust", "fear", "joy", "sadness", "surprise")
DIMENSIONS = ("valence", "arousal", "dominance")
OUTPUTS = (*EMOTIONS, *DIMENSIONS, "crisis")

LOGITS = slice(0, len(EMOTIONS))
VAD = slice(len(EMOTIONS), len(EMOTIONS) + len(DIMENSIONS))
VALENCE = OUTPUTS.index("valence")
CRISIS = OUTPUTS.index("crisis")
