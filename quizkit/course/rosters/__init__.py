"""Who is enrolled: importing rosters, claim links, and a person's data."""
