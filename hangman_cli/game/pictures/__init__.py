"""The pictures that misses draw."""
