"""One module for each conversation. A handler decides inside the intake transaction; its replies go out after."""
