"""Experiments on the movement rule: measurements, courses, sweeps and audits. No window."""
