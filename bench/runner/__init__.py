"""The code of bench/run."""
