# One hub. Set its image and public address; see docs/hub.md.
#
# A relay is known by its key, so replicas cannot share one Service. For more hubs, apply this again
# under another name, and give each the same SKERRY_HUB_NATS.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: skerry-hub
spec:
  replicas: 1
  serviceName: skerry-hub
  selector:
    matchLabels:
      app.kubernetes.io/name: skerry-hub
  template:
    metadata:
      labels:
        app.kubernetes.io/name: skerry-hub
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9981"
    spec:
      automountServiceAccountToken: false
      # They would be named SKERRY_HUB_*, as its settings are.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: hub
          image: skerry-hub:0.1.0
          env:
            - name: SKERRY_HUB_PUBLIC_ADDRESS
              value: hub.example.org
          ports:
            - { name: lobbies, containerPort: 9980 }
            - { name: metrics, containerPort: 9981 }
            - { name: relay, containerPort: 9983 }
          livenessProbe:
            httpGet: { path: /healthz, port: metrics }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: metrics }
            timeoutSeconds: 5
          resources:
            requests: { cpu: 100m, memory: 64Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 1Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: skerry-hub
spec:
  type: LoadBalancer
  # Limits and hole punching both need each player's own address.
  externalTrafficPolicy: Local
  # A hub whose store is away is not ready, but it still lists and relays.
  publishNotReadyAddresses: true
  selector:
    app.kubernetes.io/name: skerry-hub
  ports:
    - { name: lobbies, port: 9980, targetPort: lobbies }
    - { name: relay, port: 9983, targetPort: relay }
