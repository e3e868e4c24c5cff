# kubectl apply -k deploy/kubernetes, once `images` names the images that you pushed.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
  - runners.yaml
  - results.yaml
  - ingress.yaml
images:
  - name: gavel
    newName: gavel
    newTag: 0.3.0
  - name: gavel-runner
    newName: gavel-runner
    newTag: 0.3.0
