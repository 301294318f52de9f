"""The search for a course's fastest route. Only audits and the editor load it."""
