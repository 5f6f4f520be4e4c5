"""What a case compiles to, the interpreter that plays it, and its card graph."""
