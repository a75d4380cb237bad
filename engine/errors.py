"""The two ways in which a command fails. Neither changes anything."""


class CommandError(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class MalformedError(CommandError):
    """It is not a command at all."""

    def __init__(self, message: str) -> None:
        super().__init__("malformed", message)


class RefusedError(CommandError):
    """It is a command, but the rules do not allow it now."""
