# Sends the routes that take code, and /languages, to the runners, and all else to the other replicas.
# Let your controller wait 600 s for a reply, and take bodies of 48 MiB.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: gavel
  labels:
    app.kubernetes.io/name: gavel
spec:
  ingressClassName: name-your-controller # until you do, this exposes nothing
  rules:
    - host: gavel.example
      http:
        paths:
          - path: /submit
            pathType: Prefix
            backend:
              service: { name: gavel-runner, port: { name: http } }
          - path: /run
            pathType: Exact
            backend:
              service: { name: gavel-runner, port: { name: http } }
          - path: /judge0
            pathType: Prefix
            backend:
              service: { name: gavel-runner, port: { name: http } }
          - path: /languages
            pathType: Exact
            backend:
              service: { name: gavel-runner, port: { name: http } }
          - path: /
            pathType: Prefix
            backend:
              service: { name: gavel, port: { name: http } }
