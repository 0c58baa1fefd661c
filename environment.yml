# conda env create -f environment.yml, from this folder. A test keeps it in step with pyproject.toml.
name: gradient-descent
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - numpy>=2.0
  - matplotlib-base>=3.10
  - pillow>=10.1
  - ipywidgets>=8.1
  - ipyevents>=2.0.4
  - ipykernel>=7.4
  - jupyterlab>=4.4
  - pandas>=2.2
  - chardet>=7.4
  - openpyxl>=3.1
  - pip
  - pip:
      - -e .
