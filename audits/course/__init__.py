"""The audit of Slingshot's courses."""
