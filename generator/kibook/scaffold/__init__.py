"""Starting points for editors: a new pack, a new entry, and help inside their editor."""


class ScaffoldError(Exception):
    """What was asked for cannot be made, or would overwrite something."""
