"""Who someone is: guests, accounts, hiding, and their data."""
