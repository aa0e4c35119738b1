"""All SQL. Each function takes an open connection and runs inside the transaction of its caller."""
