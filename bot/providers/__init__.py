"""Talks to the services that run the models. `client.Providers` is the way in."""
