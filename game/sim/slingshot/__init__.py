"""Slingshot: a time trial through hoops, on an engine so weak that the wells do the turning."""
