// Frames a picture of the world, and asks the game to save it.

import { useEffect, useState } from "react";
import { Dialog, Modal, ToggleButton, ToggleButtonGroup } from "react-aria-components";
import type { ScreenRect } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { listen } from "../input/listen";
import { Button, IconButton } from "../kit/Button";
import { Icon } from "../kit/Icon";
import { useSharesFiles } from "../system/useSharesFiles";
import { fit, middleOf, windowSize } from "./area";
import { AreaPicker } from "./AreaPicker";

/** Picture pixels to a pixel of the art. */
const SCALES = [1, 2, 4];
const DEFAULT_SCALE = 2;

interface PictureModeProps {
  onSave: (area: ScreenRect | null, scale: number) => void;
  onClose: () => void;
}

export function PictureMode({ onSave, onClose }: PictureModeProps) {
  const t = useText();
  const { maxExportScale } = useView("limits");
  const isShared = useSharesFiles();
  const [area, setArea] = useState<ScreenRect | null>(null);
  const [scale, setScale] = useState(DEFAULT_SCALE);

  useEffect(
    () =>
      listen(window, {
        resize() {
          setArea((area) => area && fit(area, windowSize()));
        },
      }),
    [],
  );

  return (
    <Modal isOpen onOpenChange={onClose}>
      <Dialog className="picture" aria-label={t("picture")}>
        <AreaPicker area={area} onChange={setArea} />
        <p className="iron picture-hint">{area ? t("picture-hint-area") : t("picture-hint-whole")}</p>
        <div className="iron bracketed picture-bar">
          <ToggleButton
            className="button"
            isSelected={area !== null}
            onChange={(chosen) => {
              setArea(chosen ? middleOf(windowSize()) : null);
            }}
          >
            <Icon name="frame" />
            {t("picture-area")}
          </ToggleButton>
          <ToggleButtonGroup
            className="picture-scales"
            aria-label={t("picture-scale")}
            disallowEmptySelection
            selectedKeys={[scale]}
            onSelectionChange={([key]) => {
              setScale(Number(key));
            }}
          >
            {SCALES.filter((scale) => scale <= maxExportScale).map((scale) => (
              <ToggleButton key={scale} id={scale} className="button">
                {t("picture-times", { scale })}
              </ToggleButton>
            ))}
          </ToggleButtonGroup>
          <Button
            variant="primary"
            icon="camera"
            className="picture-save"
            autoFocus
            onPress={() => {
              onSave(area, scale);
              onClose();
            }}
          >
            {isShared ? t("share-picture") : t("picture-save")}
          </Button>
          <IconButton variant="quiet" icon="close" label={t("cancel")} onPress={onClose} />
        </div>
      </Dialog>
    </Modal>
  );
}
