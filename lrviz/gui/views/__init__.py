"""Each view draws a snapshot and emits intents. No view imports another."""
