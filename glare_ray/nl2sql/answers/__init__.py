"""Turns a query and its rows into an answer: a sentence, a chart, supporting explanations and a page."""
