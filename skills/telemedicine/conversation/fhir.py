"""Writes a consultation as a FHIR R4 bundle, for an operator's record system."""

from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

from pydantic import BaseModel

from skills.telemedicine.conversation.report import Report
from skills.telemedicine.engine.chart import Chart

Resource = dict[str, Any]
LOINC, UCUM, ICD_10 = "http://loinc.org", "http://unitsofmeasure.org", "http://hl7.org/fhir/sid/icd-10-cm"
AGE, TEMPERATURE = "30525-0", "8310-5"
NOT_KNOWN = {
    "coding": [
        {"system": "http://terminology.hl7.org/CodeSystem/data-absent-reason", "code": "asked-unknown"}
    ]
}


class SharedConsultation(BaseModel):
    summary: str
    bundle: Resource


def bundle(report: Report, chart: Chart, summary: str) -> Resource:
    """What the patient said is a preliminary observation. The conditions are predictions, never diagnoses."""
    now, patient = datetime.now(UTC).isoformat(timespec="seconds"), uuid4().urn
    common = {"status": "preliminary", "subject": {"reference": patient}}
    observations = {
        uuid4().urn: {"resourceType": "Observation", **common, "effectiveDateTime": now, **fields}
        for fields in _observed(report, chart)
    }
    assessment = {
        "resourceType": "RiskAssessment",
        **common,
        "occurrenceDateTime": now,
        "basis": [{"reference": address} for address in observations],
        "prediction": [
            {
                "outcome": {"text": each.name}
                | ({"coding": [{"system": ICD_10, "code": each.condition.icd10}]} if each.condition else {}),
                "probabilityDecimal": round(each.probability * 100),
            }
            for each in report.shown
        ],
        "mitigation": report.urgency(),
        "note": [{"text": summary}],
    }
    person = {"resourceType": "Patient", "gender": chart.sex or "unknown"}
    resources = {patient: person, **observations, uuid4().urn: {k: v for k, v in assessment.items() if v}}
    entries = [{"fullUrl": address, "resource": resource} for address, resource in resources.items()]
    return {"resourceType": "Bundle", "type": "collection", "timestamp": now, "entry": entries}


def _observed(report: Report, chart: Chart) -> list[Resource]:
    observed: list[Resource] = [
        {
            "code": {"coding": [{"system": LOINC, "code": code}]},
            "valueQuantity": {"value": round(value, 2), "system": UCUM, "code": unit},
        }
        for code, value, unit in ((AGE, chart.age, "a"), (TEMPERATURE, chart.temperature, "Cel"))
        if value is not None
    ]
    for answer in (True, False, None):
        value = {"dataAbsentReason": NOT_KNOWN} if answer is None else {"valueBoolean": answer}
        observed += [{"code": {"text": name}, **value} for name in report.names(answer)]
    return observed
