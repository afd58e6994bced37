"""Builds the contenders, runs them in turn, and reports their figures."""
