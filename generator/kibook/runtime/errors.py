"""The ways in which a calculation fails."""

Path = tuple[str | int, ...]


class RuleError(ValueError):
    """A rule cannot be worked out."""


class InputError(RuleError):
    """A calculator was given something that it does not accept."""

    def __init__(self, path: Path, message: str) -> None:
        super().__init__(path, message)
        self.path = path
        self.message = message

    def __str__(self) -> str:
        # "choose" and list positions are only punctuation to someone reading the message.
        names = [step for step in self.path if isinstance(step, str) and step != "choose"]
        return f"{'.'.join(names)}: {self.message}" if names else self.message


class UnknownNameError(RuleError):
    """A formula reads a name that this builder does not have."""


class UnansweredError(RuleError):
    """A formula reads a choice that has no answer yet."""


def sentence(error: RuleError) -> str:
    """The message, ending in one full stop."""
    return f"{str(error).removesuffix('.')}."
