"""What becomes of a designer's SVG picture."""
