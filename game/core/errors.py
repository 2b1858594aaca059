"""The ways in which Link Night says no."""

# The exit status after a UserError.
USER_ERROR = 2


class UserError(Exception):
    """A mistake that the user can mend. Its message names the thing and the cause."""


class Unusable(Exception):
    """What is wrong with a file. Whoever opened it adds its name, and raises a UserError."""


class Refused(Exception):
    """The rules do not allow a command now. The game is as it was."""

    @property
    def reason(self) -> str:
        """As it was given, so that it can still be translated."""
        return self.args[0] if self.args else ""


def require(allowed: bool, otherwise: str) -> None:
    if not allowed:
        raise Refused(otherwise)
