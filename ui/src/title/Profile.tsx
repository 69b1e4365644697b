// The player's name and avatar: shown, and chosen.

import { useEffect, useState } from "react";
import { Label, RadioButton, RadioField, RadioGroup } from "react-aria-components";
import type { Profile } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button, IconButton } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Form } from "../kit/Form";
import { Avatar } from "../kit/Sprite";
import { TextField } from "../kit/TextField";
import { UserText } from "../kit/UserText";
import { useFieldProblem } from "../notices/useFieldProblem";

interface ProfileFieldsProps {
  draft: Profile;
  onChange: (draft: Profile) => void;
}

export function ProfileFields({ draft, onChange }: ProfileFieldsProps) {
  const t = useText();
  const { avatars } = useView("limits");
  const suggestedName = useView("suggestedName");
  const nameField = useFieldProblem("name", (name) => {
    onChange({ ...draft, name });
  });

  return (
    <>
      <TextField
        label={t("your-name")}
        value={draft.name}
        selectOnFocus={draft.name === suggestedName}
        {...nameField}
      />
      <RadioGroup
        className="field"
        orientation="horizontal"
        value={draft.avatar}
        onChange={(avatar) => {
          onChange({ ...draft, avatar });
        }}
      >
        <Label className="label avatars-label">{t("your-avatar")}</Label>
        <div className="avatars">
          {avatars.map((avatar) => (
            <RadioField key={avatar} value={avatar}>
              <RadioButton className="avatar-choice notched focusable">
                <Avatar avatar={avatar} crop="figure" />
                <span className="avatar-name">{t("avatar", { avatar })}</span>
              </RadioButton>
            </RadioField>
          ))}
        </div>
      </RadioGroup>
    </>
  );
}

interface ProfileSummaryProps {
  profile: Profile;
  onEdit: () => void;
}

export function ProfileSummary({ profile, onEdit }: ProfileSummaryProps) {
  const t = useText();
  return (
    <div className="row profile">
      <Avatar avatar={profile.avatar} crop="figure" />
      <div className="grow">
        <p className="label">{t("welcome")}</p>
        <p className="heading">
          <UserText>{profile.name}</UserText>
        </p>
      </div>
      <IconButton icon="quill" label={t("edit-profile")} onPress={onEdit} />
    </div>
  );
}

interface ProfileDialogProps {
  profile: Profile;
  onClose: () => void;
}

export function ProfileDialog({ profile, onClose }: ProfileDialogProps) {
  const t = useText();
  const { request } = useClient();
  const [original] = useState(profile);
  const [draft, setDraft] = useState(profile);

  // A new profile in the view is how the game says yes.
  useEffect(() => {
    if (profile !== original) onClose();
  }, [profile, original, onClose]);

  function save() {
    if (draft.name.trim() === profile.name && draft.avatar === profile.avatar) onClose();
    else request({ type: "setProfile", ...draft });
  }

  return (
    <Dialog title={t("profile-title")} onClose={onClose}>
      <Form onSubmit={save}>
        <ProfileFields draft={draft} onChange={setDraft} />
        <Button type="submit" variant="primary" icon="check">
          {t("done")}
        </Button>
      </Form>
    </Dialog>
  );
}
