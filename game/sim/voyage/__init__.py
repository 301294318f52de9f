"""Voyage: steer a craft through gravity to the gate."""
