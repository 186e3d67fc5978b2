"""What formulas, builders and rolls mean.

This package has no dependencies and imports nothing outside itself, because every generated
Python module carries a copy of it. Its twin in JavaScript is in site/evaluator.
"""
