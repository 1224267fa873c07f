apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: funfair-racer
spec:
  replicas: 2
  scheduling: Packed
  template:
    spec:
      ports:
        - name: default # which the lobby looks for
          portPolicy: Dynamic
          containerPort: 28460
          protocol: UDP
      health:
        initialDelaySeconds: 30
        periodSeconds: 5
        failureThreshold: 3
      eviction:
        safe: Always # it finishes its races on SIGTERM. Agones's default would keep a node from being drained
      counters:
        seats:
          count: 0
          capacity: 256 # rooms times seats
      template:
        metadata:
          annotations:
            prometheus.io/scrape: "true"
            prometheus.io/port: "9090"
        spec:
          terminationGracePeriodSeconds: 600 # longer than a race
          containers:
            - name: server
              image: funfair:latest # the name that you pushed it under
              args: [host, racer, --agones, --rooms, "8", --seats, "32", --port, "28460", --metrics, "9090"]
              resources:
                requests:
                  cpu: 300m
                  memory: 400Mi
                limits:
                  memory: 1Gi # and none for the CPU, since throttling would make beats late
              securityContext:
                runAsNonRoot: true
                allowPrivilegeEscalation: false
                capabilities:
                  drop: [ALL]
