"""Turns results into text for terminals, programs, pages and CI systems."""
