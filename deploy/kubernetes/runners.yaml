# The replicas that take source code. They run strangers' code, so they hold nothing else and can
# reach only their store of results. Their nodes need Linux 5.13 or later, with Landlock.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gavel-runner
  labels:
    app.kubernetes.io/name: gavel-runner
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: gavel-runner
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    metadata:
      labels:
        app.kubernetes.io/name: gavel-runner
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 600 # to finish those that wait
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      volumes:
        - name: scratch
          emptyDir:
            medium: Memory
            sizeLimit: 512Mi
      containers:
        - name: gavel
          image: gavel-runner
          ports:
            - name: http
              containerPort: 8080
          env:
            - name: GAVEL_RUNNERS
              value: "2"
            - name: GAVEL_RATE_LIMIT # set GAVEL_TRUSTED_PROXY too, or all clients count as one
              value: "5"
            - name: GAVEL_RATE_BURST # a whole class may share one address
              value: "300"
            - name: GAVEL_RESULTS
              value: redis://gavel-results
            - name: GAVEL_DRAIN_DELAY
              value: "5"
            - name: GAVEL_LOG_FORMAT
              value: json
          volumeMounts:
            - name: scratch
              mountPath: /tmp
          resources:
            requests:
              cpu: "2"
              memory: 2Gi
            limits:
              memory: 4Gi
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 10
            timeoutSeconds: 3
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 2
            timeoutSeconds: 2
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
---
apiVersion: v1
kind: Service
metadata:
  name: gavel-runner
  labels:
    app.kubernetes.io/name: gavel-runner
spec:
  selector:
    app.kubernetes.io/name: gavel-runner
  ports:
    - name: http
      port: 80
      targetPort: http
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gavel-runner
  labels:
    app.kubernetes.io/name: gavel-runner
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: gavel-runner
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: gavel-results
      ports:
        - port: 6379
    - to: # the cluster's DNS, for that store's name
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: kube-system
      ports:
        - port: 53
          protocol: UDP
        - port: 53
          protocol: TCP
