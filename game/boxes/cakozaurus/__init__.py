"""Cakozaurus: fill the orders before the monster topples."""
