"""Turns plain values into styled lines. It knows no rule and no escape code."""
