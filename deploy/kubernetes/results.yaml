# Where Judge0's clients find their results, whichever runner replica they ask. When it is full it
# refuses new work, and drops nothing. Only those replicas can reach it.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: gavel-results
  labels:
    app.kubernetes.io/name: gavel-results
spec:
  serviceName: gavel-results
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: gavel-results
  template:
    metadata:
      labels:
        app.kubernetes.io/name: gavel-results
    spec:
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: valkey
          image: valkey/valkey:8-alpine
          command: [valkey-server, --appendonly, "yes", --maxmemory, 384mb, --maxmemory-policy, noeviction]
          ports:
            - name: valkey
              containerPort: 6379
          volumeMounts:
            - name: data
              mountPath: /data
          resources:
            requests:
              cpu: 100m
              memory: 512Mi
            limits:
              memory: 1Gi
          readinessProbe:
            tcpSocket:
              port: valkey
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 2Gi
---
apiVersion: v1
kind: Service
metadata:
  name: gavel-results
  labels:
    app.kubernetes.io/name: gavel-results
spec:
  selector:
    app.kubernetes.io/name: gavel-results
  ports:
    - name: valkey
      port: 6379
      targetPort: valkey
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gavel-results
  labels:
    app.kubernetes.io/name: gavel-results
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: gavel-results
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: gavel-runner
