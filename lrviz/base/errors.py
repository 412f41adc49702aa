"""The one error that users are shown."""


class Refusal(Exception):
    """Input that is declined. Its text is one sentence for the user, and names the cause."""
