class UserError(Exception):
    """Something that the person at the command line can mend. The message says what, and is shown without a trace."""
