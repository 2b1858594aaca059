"""The two ways in which Link Night says no."""

# The exit status after a UserError.
USER_ERROR = 2


class UserError(Exception):
    """A mistake that the user can mend. Its message names the thing and the cause."""


class Refused(Exception):
    """The rules do not allow a command now. The game is as it was."""


def require(allowed: bool, otherwise: str) -> None:
    if not allowed:
        raise Refused(otherwise)
