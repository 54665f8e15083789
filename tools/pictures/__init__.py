"""Retakes the pictures of the manual: python -m tools.pictures"""
