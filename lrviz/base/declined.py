"""A formula or a picture that cannot be shown."""

from lrviz.base.i18n import tr


class Declined(Exception):
    """Its reason is part of a sentence, and is put into the language when it is read."""

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self._reason = reason
        self._details = details

    @property
    def reason(self) -> str:
        return tr(self._reason, **self._details)
