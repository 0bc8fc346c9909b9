"""Makes ONNX graphs from published weights. It is slow and takes gigabytes, so it belongs in a worker."""
