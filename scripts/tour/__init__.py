"""A visit to everything that users can call, for `bench_all`."""
