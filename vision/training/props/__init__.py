"""What is laid over a sample each time that it is used, so that it never looks the same twice."""
